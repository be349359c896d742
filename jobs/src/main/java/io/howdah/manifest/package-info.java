/** What a published folder says of itself. */
package io.howdah.manifest;
