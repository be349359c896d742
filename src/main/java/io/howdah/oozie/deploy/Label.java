package io.howdah.oozie.deploy;

import io.howdah.plan.properties.RunSettings;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a workflow's external id says of it. Oozie's listings show that, but not a job's properties.
 *
 * @param period empty for a pipeline with no schedule
 * @param variant see {@link Submission#variant}
 */
public record Label(String period, String variant) {
  private static final Pattern FORM = Pattern.compile("howdah/([^/]*)/([^/]+)/[^/]+");

  public static Label of(Submission submission) {
    return new Label(submission.get(RunSettings.PERIOD), submission.variant());
  }

  /** Empty for a workflow that another program started. */
  public static Optional<Label> parse(@Nullable String externalId) {
    return Optional.ofNullable(externalId)
        .map(FORM::matcher)
        .filter(Matcher::matches)
        .map(parts -> new Label(parts.group(1), parts.group(2)));
  }

  /** An external id that no other job has. */
  public String unique() {
    return String.join("/", "howdah", period, variant, UUID.randomUUID().toString());
  }
}
