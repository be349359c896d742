/** Text as streams of bytes: cached, unpacked and transcoded. */
package io.howdah.stream;
