package io.howdah.value;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.howdah.bytes.Span;
import java.io.IOException;

/** Parses rows' JSON text. As in Spark, strings may have single quotes and bare line breaks. */
final class JsonParsers {
  /** Names that collide in the parser's table must not make one row's result depend on others. */
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .build();

  private JsonParsers() {}

  static JsonParser of(Span text) throws IOException {
    return FACTORY.createParser(text.buffer(), text.start(), text.length());
  }
}
