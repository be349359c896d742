package io.howdah.expression;

import static java.util.stream.Collectors.toList;

import io.howdah.error.Hints;
import io.howdah.expression.kernel.Digest;
import io.howdah.expression.kernel.JsonValue;
import io.howdah.expression.kernel.UrlFunctions;
import io.howdah.expression.tree.Expression;
import io.howdah.type.DataType;
import io.howdah.value.JsonPath;
import io.howdah.value.Url;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The functions that hash text, or read the URLs and the JSON in it. */
final class EncodingBuiltins {
  private EncodingBuiltins() {}

  static List<Builtin> all() {
    return Arrays.asList(
        new Builtin("md5(x)", call -> call.safe(Digest.class, DataType.STRING, call.text(0))),
        new Builtin("sha2(x, bits)", EncodingBuiltins::sha2),
        new Builtin(
            "url_decode(x)",
            call -> call.fallible(UrlFunctions.Decode.class, call.textType(), call.text(0))),
        new Builtin("parse_url(x, part[, key])", EncodingBuiltins::urlPart),
        new Builtin("get_json_object(x, path)", EncodingBuiltins::jsonValue));
  }

  private static Expression sha2(Arguments call) {
    String bits = oneOf(call.get(1), "number of bits", 224, 256, 384, 512, 0);
    return call.safe(
        Digest.class,
        DataType.STRING,
        call.text(0),
        Expression.literal(bits.equals("0") ? "256" : bits, DataType.BIGINT));
  }

  private static Expression urlPart(Arguments call) {
    if (call.size() == 2) {
      Expression part = Arguments.literal(oneOf(call.get(1), "part", (Object[]) Url.Part.values()));
      return call.fallible(UrlFunctions.Parse.class, DataType.UNTYPED, call.text(0), part);
    }
    Expression query = Arguments.literal(oneOf(call.get(1), "part before a key", Url.Part.QUERY));
    return call.fallible(
        UrlFunctions.Parse.class, DataType.UNTYPED, call.text(0), query, call.text(2));
  }

  private static Expression jsonValue(Arguments call) {
    String path =
        call.get(1)
            .constant(
                "path", JsonPath::new, "write $ and then any of .name, ['name'], [0] and [*]");
    return call.fallible(JsonValue.class, DataType.UNTYPED, call.text(0), Arguments.literal(path));
  }

  private static String oneOf(Bound argument, String what, Object... choices) {
    String value = argument.constant(what);
    List<String> spelt = Stream.of(choices).map(String::valueOf).collect(toList());
    if (!spelt.contains(value)) {
      throw argument
          .tree()
          .wrong(
              "The " + what + " cannot be " + Hints.quote(value) + ".",
              "write " + String.join(" or ", spelt));
    }
    return value;
  }
}
