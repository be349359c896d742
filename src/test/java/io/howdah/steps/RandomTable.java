package io.howdah.steps;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** A table of a {@link RandomPipeline}, with the form that each of its columns now has. */
record RandomTable(TwinTable twin, Map<String, Form> forms) {
  Form form(String column) {
    return requireNonNull(forms.get(column), column);
  }
}
