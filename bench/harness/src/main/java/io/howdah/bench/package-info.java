/** Times Howdah and its peers as whole processes, and checks that they give the same rows. */
package io.howdah.bench;
