package io.howdah.value;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Abbreviations of time zones, each as its fixed offset. The JDK takes one for a region, and so
 * gives PST in July the offset of PDT, and guesses the region where there are several.
 */
final class ZoneNames {
  private static final Pattern WORD =
      Pattern.compile("(?<![\\p{L}/_])\\p{Alpha}{3,4}(?![\\p{L}/_])");
  private static final Map<String, String> OFFSETS = new HashMap<>();

  static {
    String table =
        "HST-10:00 AKST-09:00 AKDT-08:00 PST-08:00 PDT-07:00 MST-07:00 MDT-06:00 CDT-05:00 EST-05:00"
            + " EDT-04:00 NST-03:30 ADT-03:00 BRT-03:00 NDT-02:30 WET+00:00 WEST+01:00 CET+01:00"
            + " MET+01:00 WAT+01:00 CEST+02:00 MEST+02:00 EET+02:00 CAT+02:00 SAST+02:00 EEST+03:00"
            + " EAT+03:00 IDT+03:00 MSK+03:00 PKT+05:00 ICT+07:00 WIB+07:00 AWST+08:00 HKT+08:00"
            + " SGT+08:00 JST+09:00 KST+09:00 ACST+09:30 AEST+10:00 ACDT+10:30 AEDT+11:00"
            + " NZST+12:00 NZDT+13:00";
    for (String entry : table.split(" ", -1)) {
      int sign = entry.length() - "+00:00".length();
      OFFSETS.put(entry.substring(0, sign), "GMT" + entry.substring(sign));
    }
  }

  private ZoneNames() {}

  /** The text, with its abbreviation written as an offset if it has only one meaning. */
  static String withOffset(String text) {
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      String offset = OFFSETS.get(word.group().toUpperCase(Locale.ROOT));
      if (offset != null) {
        return text.substring(0, word.start()) + offset + text.substring(word.end());
      }
    }
    return text;
  }

  /** Whether the text says which zone it means, so that the JDK did not have to guess. */
  static boolean isCertain(ZoneId parsed, String text) {
    String region = parsed.getId().toLowerCase(Locale.ROOT);
    return parsed.normalized() instanceof ZoneOffset
        || text.toLowerCase(Locale.ROOT).contains(region);
  }
}
