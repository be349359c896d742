package io.howdah.yaml;

import io.howdah.error.Hints;
import io.howdah.option.Options;
import io.howdah.option.Scalar;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whom Oozie tells when a run fails or a period times out.
 *
 * @param emails addresses, possibly none
 * @param url what Oozie calls with each change of status, if anything
 */
public record Notification(List<String> emails, @Nullable String url) {
  public static final List<String> KEYS = List.of("email", "url");
  static final Notification NOBODY = new Notification(List.of(), null);

  private static final String ADDRESS = "[\\w.%+'=-]+@[A-Za-z0-9.-]+";

  static Notification read(Options options) {
    options.allowOnly(KEYS);
    if (options.all().isEmpty()) {
      throw options.wrong(Options.MAIN, "needs email or url");
    }
    List<String> emails =
        options.listOrEmpty("email").stream().flatMap(Notification::addresses).toList();
    return new Notification(emails, options.has("url") ? url(options.one("url")) : null);
  }

  private static Stream<String> addresses(Scalar given) {
    List<String> addresses = Stream.of(given.text().split("[,;]", -1)).map(String::trim).toList();
    for (String address : addresses) {
      if (!address.matches(ADDRESS)) {
        throw given.wrong(
            Hints.quote(address) + " is no email address. Write it as etl@example.org.");
      }
    }
    return addresses.stream();
  }

  private static String url(Scalar given) {
    String problem = Hints.quote(given.text()) + " is no URL that Oozie can call. ";
    try {
      URI url = new URI(given.text());
      if (!given.text().matches("(?i)https?://[^/?#][^#]*")) {
        throw given.wrong(problem + "Start it with http:// or https://, and leave out any #.");
      }
      return url.toASCIIString();
    } catch (URISyntaxException e) {
      throw given.wrong(problem + e.getReason() + ".");
    }
  }
}
