package io.howdah.yaml;

import io.howdah.error.Hints;
import io.howdah.option.Option;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.util.List;

/** A key of a YAML map, with its value. */
record YamlEntry(Scalar key, YamlValue value) {

  /** The value, which is the empty text when nothing follows the key. */
  Scalar text() {
    return value.text(Hints.quote(key.text()));
  }

  Scalar requiredText() {
    checkGiven();
    return text();
  }

  /**
   * The value as settings.
   *
   * @param subject what they belong to, for messages
   * @param bareKey the option that the value sets when it is not a map
   */
  Options options(String subject, String bareKey) {
    Scalar owner = new Scalar(subject, key.place());
    if (value.isMap() || value.isNothing()) {
      return new Options(owner, value.entries(subject).stream().map(YamlEntry::option).toList());
    }
    return new Options(
        owner, List.of(new Option(new Scalar(bareKey, value.place()), texts(), List.of())));
  }

  private Option option() {
    checkGiven();
    if (!value.isMap()) {
      return new Option(key, texts(), List.of());
    }
    List<YamlEntry> pairs = value.entries(Hints.quote(key.text()));
    return new Option(
        key,
        pairs.stream().map(YamlEntry::key).toList(),
        pairs.stream().map(YamlEntry::requiredText).toList());
  }

  private List<Scalar> texts() {
    if (!value.isList()) {
      return List.of(text());
    }
    return value.items().stream()
        .map(item -> item.text("An item of " + Hints.quote(key.text())))
        .toList();
  }

  private void checkGiven() {
    if (value.isNothing()) {
      throw key.wrong(
          Hints.quote(key.text())
              + " has no value.\n  fix: give one after ': ', in quotes if it starts with #;"
              + " inside { }, put a list in [ ]");
    }
  }
}
