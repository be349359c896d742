package io.howdah.plan.properties;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.howdah.error.PipelineException;
import io.howdah.error.Place;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The job properties below one prefix, such as {@code howdah.input.orders}. */
public final class PropertyTree {
  private static final String ROOT = "howdah";
  private static final String TARGETS = "to";

  private final Map<String, String> properties;
  private final String key;

  private PropertyTree(Map<String, String> properties, String key) {
    this.properties = properties;
    this.key = key;
  }

  /** A view that reads and writes the map. Its values are encoded as {@link PropertyText}. */
  public static PropertyTree over(Map<String, String> properties) {
    return new PropertyTree(properties, ROOT);
  }

  public PropertyTree at(String name) {
    return new PropertyTree(properties, key + "." + name);
  }

  /** The names directly below this one, sorted. */
  public List<String> children() {
    return properties.keySet().stream()
        .filter(other -> other.startsWith(key + "."))
        .map(other -> other.substring(key.length() + 1).split("\\.", 2)[0])
        .distinct()
        .sorted()
        .collect(toList());
  }

  /** Oozie drops a property whose value is empty, so an empty one counts as absent everywhere. */
  public boolean isSet() {
    return !properties.getOrDefault(key, "").trim().isEmpty();
  }

  public @Nullable String textOrNull() {
    return isSet() ? text() : null;
  }

  public String text() {
    return PropertyText.decode(raw());
  }

  public Scalar scalar() {
    return new Scalar(text(), place());
  }

  public List<String> list() {
    return PropertyText.decodeList(raw());
  }

  public boolean flag() {
    return Options.of(key, Options.MAIN, isSet() ? text() : "false").flag(Options.MAIN, false);
  }

  public long number(long absent, long least, long most) {
    return isSet()
        ? Options.of(key, Options.MAIN, text()).number(Options.MAIN, absent, least, most)
        : absent;
  }

  public Place place() {
    return Place.of(key);
  }

  public void set(@Nullable String text) {
    if (text != null) {
      setRaw(PropertyText.encode(text));
    }
  }

  public void set(List<String> items) {
    setRaw(PropertyText.encodeList(items));
  }

  /** Writes each named option as a property below this one. */
  public void setOptions(Options options) {
    for (Option option : options.all()) {
      if (!option.key().text().equals(Options.MAIN) && !option.values().isEmpty()) {
        PropertyTree property = at(option.key().text());
        property.set(texts(option.values()));
        if (!option.targets().isEmpty()) {
          property.at(TARGETS).set(texts(option.targets()));
        }
      }
    }
  }

  /** The properties below this one as options. */
  public Options options(String subject) {
    return new Options(
        new Scalar(subject, place()),
        children().stream().map(name -> option(name, at(name).place())).collect(toList()));
  }

  Option option(String name, Place place) {
    PropertyTree targets = at(name).at(TARGETS);
    return new Option(
        new Scalar(name, place),
        scalars(at(name).list(), place),
        targets.isSet() ? scalars(targets.list(), place) : emptyList());
  }

  String raw() {
    if (!isSet()) {
      throw new PipelineException("The property " + key + " is required.");
    }
    return properties.getOrDefault(key, "");
  }

  void setRaw(String value) {
    properties.put(key, value);
  }

  public static List<String> texts(List<Scalar> scalars) {
    return scalars.stream().map(Scalar::text).collect(toList());
  }

  static List<Scalar> scalars(List<String> texts, Place place) {
    return texts.stream().map(text -> new Scalar(text, place)).collect(toList());
  }
}
