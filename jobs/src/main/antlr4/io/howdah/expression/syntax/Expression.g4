// Chains are loops, so only `expression` recurses and its depth is the depth of nesting.
// Every decision needs at most three tokens, which keeps parsing linear.
grammar Expression;

whole         : expression EOF ;
expression    : conjunction (OR conjunction)* ;
conjunction   : negation (AND negation)* ;
negation      : NOT* concatenation test? ;

test
  : operator=('=' | '<>' | '!=' | '<' | '<=' | '>' | '>=') concatenation  # comparison
  | NOT? IN '(' expression (',' expression)* ')'                         # membership
  | NOT? BETWEEN concatenation AND concatenation                         # range
  | NOT? LIKE concatenation (ESCAPE TEXT)?                               # likeness
  | ('<=>' | IS NOT? DISTINCT FROM) concatenation                        # distinctness
  | IS NOT? NULL                                                         # nullness
  ;

concatenation : sum ('||' sum)* ;
sum           : product (operators+=(PLUS | MINUS) product)* ;
product       : signed (operators+=(STAR | '/' | '%') signed)* ;
signed        : signs+=(PLUS | MINUS)* primary ;

primary
  : NAME '(' (STAR | DISTINCT? expression (',' expression)* (AS type)?)? ')' # call
  | CASE subject=expression? branch+ (ELSE otherwise=expression)? END    # choice
  | '(' expression ')'                                                   # group
  | (NAME | QUOTED_NAME | AS | END | ESCAPE | FROM)                      # column
  | (TEXT | NUMBER | PARAMETER | NULL | TRUE | FALSE)                    # constant
  ;

branch        : WHEN expression THEN expression ;
type          : NAME ('(' NUMBER (',' NUMBER)? ')')? ;

AND      : A N D ;
AS       : A S ;
BETWEEN  : B E T W E E N ;
CASE     : C A S E ;
DISTINCT : D I S T I N C T ;
ELSE     : E L S E ;
END      : E N D ;
ESCAPE   : E S C A P E ;
FALSE    : F A L S E ;
FROM     : F R O M ;
IN       : I N ;
IS       : I S ;
LIKE     : L I K E ;
NOT      : N O T ;
NULL     : N U L L ;
OR       : O R ;
THEN     : T H E N ;
TRUE     : T R U E ;
WHEN     : W H E N ;

PLUS  : '+' ;
MINUS : '-' ;
STAR  : '*' ;
OPEN  : '(' ;
CLOSE : ')' ;

NAME        : LETTER (LETTER | DIGIT)* ;
QUOTED_NAME : '"' (~'"' | '""')* '"' ;
PARAMETER   : ':' LETTER (LETTER | DIGIT)* ;
TEXT        : '\'' (~'\'' | '\'\'')* '\'' ;
NUMBER      : (DIGIT+ ('.' DIGIT*)? | '.' DIGIT+) (E [+-]? DIGIT+)? ;
SPACE       : [ \t\r\n\f\u00a0\u2000-\u200a\u202f\u3000]+ -> skip ;

// No rule takes these. As tokens, they get an error that says what to write instead.
FOREIGN     : '==' | '&&' | '--' | '${' | . ;

// Beyond ASCII, all but the blocks of spaces and punctuation.
fragment LETTER : [a-zA-Z_\u00aa\u00b5\u00ba\u00c0-\u1fff\u2c00-\u2fff\u3001-\u{10ffff}] ;
fragment DIGIT  : [0-9] ;

fragment A : [aA] ; fragment B : [bB] ; fragment C : [cC] ; fragment D : [dD] ;
fragment E : [eE] ; fragment F : [fF] ; fragment H : [hH] ; fragment I : [iI] ;
fragment K : [kK] ; fragment L : [lL] ; fragment M : [mM] ; fragment N : [nN] ;
fragment O : [oO] ; fragment P : [pP] ; fragment R : [rR] ; fragment S : [sS] ;
fragment T : [tT] ; fragment U : [uU] ; fragment W : [wW] ;
