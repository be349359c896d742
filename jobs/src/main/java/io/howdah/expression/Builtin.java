package io.howdah.expression;

import io.howdah.expression.syntax.Tree;
import io.howdah.expression.tree.Expression;
import java.util.List;
import java.util.function.Function;

/** The declaration of a function that takes values from one row. */
final class Builtin {
  final String name;

  /** As in {@code lpad(x, length[, pad])}. It says how many arguments a call may have. */
  final String usage;

  private final int fewestArguments;
  private final int mostArguments;
  private final boolean takesType;
  private final Function<Arguments, Expression> binding;

  Builtin(String usage, Function<Arguments, Expression> binding) {
    this.usage = usage;
    this.binding = binding;
    name = usage.substring(0, usage.indexOf('('));
    takesType = usage.contains(" as ");
    int optional = usage.indexOf('[');
    fewestArguments = count(optional < 0 ? usage : usage.substring(0, optional));
    mostArguments = usage.contains("...") ? Integer.MAX_VALUE : count(usage);
  }

  private static int count(String arguments) {
    return arguments.replace(" as ", ", ").replace("','", "").split(",", -1).length;
  }

  Expression bind(Tree call, List<Bound> arguments) {
    return binding.apply(new Arguments(call, arguments));
  }

  /** Makes the checks that need no schema. */
  void check(Tree call) {
    int count = call.children().size();
    boolean typed = count > 0 && call.child(count - 1).kind() == Tree.Kind.TYPE;
    if (typed != takesType) {
      throw call.wrong(name + (typed ? " takes no type." : " needs a type."), "write " + usage);
    }
    if (typed) {
      ConversionBuiltins.checkType(call.child(count - 1));
    }
    if (count < fewestArguments || count > mostArguments) {
      throw call.wrong(
          name + " cannot take " + count + (count == 1 ? " argument." : " arguments."),
          "write " + usage);
    }
  }
}
