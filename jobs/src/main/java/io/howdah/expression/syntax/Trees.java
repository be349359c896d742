package io.howdah.expression.syntax;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;

/** Parses expressions. */
public final class Trees {
  public static final int MOST_LEVELS = 200;

  private Trees() {}

  /** Parses the body: the start of the phrase, up to any {@code as name} or {@code desc}. */
  public static Tree parse(Phrase phrase, String body) {
    CommonTokenStream tokens =
        new CommonTokenStream(new ExpressionLexer(CharStreams.fromString(body)));
    tokens.fill();
    ShallowParser parser = new ShallowParser(phrase, tokens);
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    parser.removeErrorListeners();
    parser.addErrorListener(new FirstError(new SyntaxErrors(phrase, tokens.getTokens())));
    ParserRuleContext whole = parser.whole().expression();
    return new TreeBuilder(phrase).build(whole, parser.innermostFirst);
  }

  /** Stops at the limit of nesting, long before the stack would overflow. */
  private static final class ShallowParser extends ExpressionParser {
    private final Phrase phrase;
    private final List<ParserRuleContext> innermostFirst = new ArrayList<>();
    private int level = -1;

    ShallowParser(Phrase phrase, TokenStream tokens) {
      super(tokens);
      this.phrase = phrase;
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
      if (rule == RULE_expression && ++level > MOST_LEVELS) {
        throw phrase.wrong(
            getCurrentToken().getStartIndex(),
            "The expression is nested more than " + MOST_LEVELS + " levels deep.",
            "drop the parentheses that are not needed, or compute a part in an earlier select");
      }
      super.enterRule(context, state, rule);
    }

    @Override
    public void exitRule() {
      if (getContext().getRuleIndex() == RULE_expression) {
        level--;
        innermostFirst.add(getContext());
      }
      super.exitRule();
    }
  }

  private static final class FirstError extends BaseErrorListener {
    private final SyntaxErrors errors;

    FirstError(SyntaxErrors errors) {
      this.errors = errors;
    }

    @Override
    public void syntaxError(
        Recognizer<?, ?> parser,
        Object token,
        int line,
        int column,
        String message,
        RecognitionException cause) {
      throw errors.at((Token) token);
    }
  }
}
