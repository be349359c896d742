package io.howdah.publish.storage;

import java.util.List;
import org.apache.hadoop.fs.Path;

/** Who may use a file or folder. */
final class Access {
  static final int OWNER_BITS = 07700;

  final Path path;
  final String group;

  /** With an ACL, its group bits are the mask. */
  final int mode;

  /** Empty when there is none. Equal for equal lists, as far as the storage can tell. */
  final List<?> acl;

  Access(Path path, String group, int mode, List<?> acl) {
    this.path = path;
    this.group = group;
    this.mode = mode;
    this.acl = acl;
  }

  /** The same, less whatever the other withholds from anyone. */
  Access within(Access other) {
    int allowed = other.mode;
    if (!group.equals(other.group) || !acl.equals(other.acl)) {
      // Its groups are other people, so only what it gives to everyone is safe to give.
      int everyone = other.acl.isEmpty() ? other.mode & other.mode >> 3 & 07 : 0;
      allowed = (other.mode & OWNER_BITS) | everyone << 3 | everyone;
    }
    return new Access(path, group, mode & allowed, acl);
  }
}
