package io.howdah.json;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON object, for the small files that describe tables, runs and outputs. */
public final class Json {
  private final Map<String, Object> members;

  public Json() {
    this(new LinkedHashMap<>());
  }

  private Json(Map<String, Object> members) {
    this.members = members;
  }

  /** Throws {@link IOException} when the text is not a JSON object. */
  public static Json parse(String text) throws IOException {
    Map<String, Object> members = JSON.std.mapFrom(text);
    if (members == null) {
      throw new IOException("Expected a JSON object but found null");
    }
    return new Json(new LinkedHashMap<>(members));
  }

  /** Takes text, a number, a boolean, a Json, or a collection or map of those. Null is left out. */
  public Json put(String key, @Nullable Object value) {
    if (value != null) {
      members.put(key, plain(value));
    }
    return this;
  }

  public Set<String> keys() {
    return members.keySet();
  }

  public boolean has(String key) {
    return members.get(key) != null;
  }

  public String text(String key) {
    return member(key, String.class);
  }

  public @Nullable String textOrNull(String key) {
    return has(key) ? text(key) : null;
  }

  public long number(String key) {
    return member(key, Number.class).longValue();
  }

  /** False when absent. */
  public boolean flag(String key) {
    return has(key) && member(key, Boolean.class);
  }

  public Json object(String key) {
    return wrap(member(key, Object.class));
  }

  public List<Json> objects(String key) {
    return items(key).stream().map(Json::wrap).collect(toList());
  }

  public List<String> texts(String key) {
    return items(key).stream().map(String::valueOf).collect(toList());
  }

  public String pretty() {
    return write(JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT));
  }

  @Override
  public String toString() {
    return write(JSON.std);
  }

  private String write(JSON writer) {
    try {
      return escapeControls(writer.asString(members));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** JSON lets these stand as they are, but a terminal obeys them. */
  private static String escapeControls(String json) {
    StringBuilder escaped = new StringBuilder(json.length());
    for (int at = 0; at < json.length(); at++) {
      char character = json.charAt(at);
      if (character > '~' && Character.isISOControl(character)) {
        escaped.append("\\u00").append(Integer.toHexString(character));
      } else {
        escaped.append(character);
      }
    }
    return escaped.toString();
  }

  private List<?> items(String key) {
    return has(key) ? (List<?>) member(key, List.class) : emptyList();
  }

  private <T> T member(String key, Class<T> type) {
    Object value = members.get(key);
    if (value == null || !type.isInstance(value)) {
      throw new IllegalArgumentException("JSON member '" + key + "' is missing or of another type");
    }
    return type.cast(value);
  }

  private static Json wrap(Object value) {
    if (!(value instanceof Map)) {
      throw new IllegalArgumentException("Expected a JSON object but found " + value);
    }
    Json json = new Json();
    ((Map<?, ?>) value).forEach((key, member) -> json.put(String.valueOf(key), member));
    return json;
  }

  private static Object plain(Object value) {
    if (value instanceof Json) {
      return ((Json) value).members;
    }
    if (value instanceof Map) {
      return wrap(value).members;
    }
    if (value instanceof Collection) {
      return ((Collection<?>) value).stream().map(Json::plain).collect(toList());
    }
    return value;
  }
}
