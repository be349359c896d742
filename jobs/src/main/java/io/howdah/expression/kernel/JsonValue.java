package io.howdah.expression.kernel;

import io.howdah.bytes.Span;
import io.howdah.value.JsonPath;

/** {@code get_json_object}. Malformed JSON gives a null, and is no bad value. */
public final class JsonValue extends Strict.OfText {
  private final JsonPath path;

  JsonValue(Call call) {
    super(call);
    path = new JsonPath(call.constant(1));
  }

  @Override
  void apply(int row) {
    begin();
    Span picked = path.pick(textAt(0).get(row, text));
    if (picked != null) {
      append(picked);
    }
    finish(row);
  }
}
