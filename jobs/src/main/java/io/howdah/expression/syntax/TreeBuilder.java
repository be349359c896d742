package io.howdah.expression.syntax;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.joining;

import io.howdah.expression.syntax.Tree.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Turns the parser's contexts into trees, leaving out the levels that only pass a value on. */
final class TreeBuilder extends ExpressionBaseVisitor<Tree> {
  private final Phrase phrase;
  private final IdentityHashMap<ParserRuleContext, Tree> built = new IdentityHashMap<>();

  TreeBuilder(Phrase phrase) {
    this.phrase = phrase;
  }

  /**
   * Works from the inside out: a visit takes some forty stack frames for each level it descends.
   */
  Tree build(ParserRuleContext whole, List<ParserRuleContext> innermostFirst) {
    for (ParserRuleContext expression : innermostFirst) {
      built.put(expression, visit(expression));
    }
    return visit(whole);
  }

  @Override
  public Tree visitExpression(ExpressionParser.ExpressionContext context) {
    Tree tree = built.get(context);
    return tree == null ? chain(Kind.OR, "", context, context.conjunction()) : tree;
  }

  @Override
  public Tree visitConjunction(ExpressionParser.ConjunctionContext context) {
    return chain(Kind.AND, "", context, context.negation());
  }

  @Override
  public Tree visitNegation(ExpressionParser.NegationContext context) {
    Tree tree =
        context.test() == null ? context.concatenation().accept(this) : context.test().accept(this);
    int nots = context.NOT().size();
    if (nots == 0) {
      return tree;
    }
    // An even run still demands a condition, so it keeps two.
    return not(context, nots % 2 == 0 ? not(context, tree) : tree);
  }

  @Override
  public Tree visitComparison(ExpressionParser.ComparisonContext context) {
    return test(
        Kind.COMPARISON,
        context.operator.getText(),
        context,
        singletonList(visit(context.concatenation())));
  }

  @Override
  public Tree visitMembership(ExpressionParser.MembershipContext context) {
    return test(Kind.IN, "", context, all(context.expression()));
  }

  @Override
  public Tree visitRange(ExpressionParser.RangeContext context) {
    return test(Kind.BETWEEN, "", context, all(context.concatenation()));
  }

  @Override
  public Tree visitLikeness(ExpressionParser.LikenessContext context) {
    List<Tree> operands = all(singletonList(context.concatenation()));
    TerminalNode escape = context.TEXT();
    if (escape != null) {
      operands.add(leaf(Kind.TEXT, unquote(escape.getText()), escape.getSymbol()));
    }
    return test(Kind.LIKE, "", context, operands);
  }

  @Override
  public Tree visitDistinctness(ExpressionParser.DistinctnessContext context) {
    boolean differs = context.DISTINCT() != null && context.NOT() == null;
    return test(
        Kind.NOT_DISTINCT, "", context, singletonList(visit(context.concatenation())), differs);
  }

  @Override
  public Tree visitNullness(ExpressionParser.NullnessContext context) {
    return test(Kind.IS_NULL, "", context, emptyList());
  }

  @Override
  public Tree visitConcatenation(ExpressionParser.ConcatenationContext context) {
    return chain(Kind.CONCATENATION, "", context, context.sum());
  }

  @Override
  public Tree visitSum(ExpressionParser.SumContext context) {
    return chain(Kind.ARITHMETIC, spell(context.operators), context, context.product());
  }

  @Override
  public Tree visitProduct(ExpressionParser.ProductContext context) {
    return chain(Kind.ARITHMETIC, spell(context.operators), context, context.signed());
  }

  @Override
  public Tree visitSigned(ExpressionParser.SignedContext context) {
    Tree operand = context.primary().accept(this);
    if (context.signs.isEmpty()) {
      return operand;
    }
    return tree(
        Kind.SIGN, context.MINUS().size() % 2 == 0 ? "+" : "-", context, singletonList(operand));
  }

  @Override
  public Tree visitCall(ExpressionParser.CallContext context) {
    List<Tree> arguments = all(context.expression());
    if (context.STAR() != null) {
      arguments.add(leaf(Kind.STAR, "", context.STAR().getSymbol()));
    } else if (context.DISTINCT() != null) {
      arguments.set(0, tree(Kind.DISTINCT, "", context, singletonList(arguments.get(0))));
    }
    if (context.type() != null) {
      arguments.add(
          tree(Kind.TYPE, context.type().getText(), context.type(), Collections.emptyList()));
    }
    return tree(Kind.CALL, context.NAME().getText().toLowerCase(Locale.ROOT), context, arguments);
  }

  @Override
  public Tree visitChoice(ExpressionParser.ChoiceContext context) {
    List<Tree> parts = new ArrayList<>();
    if (context.subject != null) {
      parts.add(visit(context.subject));
    }
    for (ExpressionParser.BranchContext branch : context.branch()) {
      parts.addAll(all(branch.expression()));
    }
    parts.add(
        context.otherwise == null ? leaf(Kind.NULL, "", context.stop) : visit(context.otherwise));
    return tree(context.subject == null ? Kind.CASE : Kind.CASE_OF, "", context, parts);
  }

  @Override
  public Tree visitGroup(ExpressionParser.GroupContext context) {
    return context.expression().accept(this);
  }

  @Override
  public Tree visitColumn(ExpressionParser.ColumnContext context) {
    String name = context.getText();
    return leaf(Kind.COLUMN, context.QUOTED_NAME() == null ? name : unquote(name), context.start);
  }

  @Override
  public Tree visitConstant(ExpressionParser.ConstantContext context) {
    Token token = context.start;
    switch (token.getType()) {
      case ExpressionLexer.TEXT:
        return leaf(Kind.TEXT, unquote(token.getText()), token);
      case ExpressionLexer.NUMBER:
        return leaf(Kind.NUMBER, token.getText(), token);
      case ExpressionLexer.PARAMETER:
        return leaf(Kind.PARAMETER, token.getText().substring(1), token);
      case ExpressionLexer.NULL:
        return leaf(Kind.NULL, "", token);
      default:
        return leaf(Kind.BOOLEAN, token.getText().toLowerCase(Locale.ROOT), token);
    }
  }

  /** A test of the subject that stands before it, negated if it holds a {@code not}. */
  private Tree test(
      Kind kind, String value, ExpressionParser.TestContext context, List<Tree> operands) {
    return test(kind, value, context, operands, context.getToken(ExpressionLexer.NOT, 0) != null);
  }

  private Tree test(
      Kind kind,
      String value,
      ExpressionParser.TestContext context,
      List<Tree> operands,
      boolean negated) {
    ExpressionParser.NegationContext whole = (ExpressionParser.NegationContext) context.getParent();
    List<Tree> children = all(singletonList(whole.concatenation()));
    children.addAll(operands);
    int start = whole.concatenation().start.getStartIndex();
    Tree test = new Tree(kind, value, children, phrase, start, context.stop.getStopIndex() + 1);
    return negated ? not(whole, test) : test;
  }

  private Tree not(ParserRuleContext context, Tree operand) {
    return tree(Kind.NOT, "", context, singletonList(operand));
  }

  private Tree chain(
      Kind kind, String value, ParserRuleContext context, List<? extends ParserRuleContext> links) {
    return links.size() == 1 ? links.get(0).accept(this) : tree(kind, value, context, all(links));
  }

  private List<Tree> all(List<? extends ParserRuleContext> contexts) {
    List<Tree> trees = new ArrayList<>();
    for (ParserRuleContext context : contexts) {
      trees.add(context.accept(this));
    }
    return trees;
  }

  private Tree tree(Kind kind, String value, ParserRuleContext context, List<Tree> children) {
    return new Tree(
        kind,
        value,
        children,
        phrase,
        context.start.getStartIndex(),
        context.stop.getStopIndex() + 1);
  }

  private Tree leaf(Kind kind, String value, Token token) {
    return new Tree(
        kind, value, emptyList(), phrase, token.getStartIndex(), token.getStopIndex() + 1);
  }

  private static String spell(List<Token> operators) {
    return operators.stream().map(Token::getText).collect(joining());
  }

  /** The content of a quoted token, in which the quote itself is written twice. */
  private static String unquote(String quoted) {
    String quote = quoted.substring(0, 1);
    return quoted.substring(1, quoted.length() - 1).replace(quote + quote, quote);
  }
}
