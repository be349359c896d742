# The distinct rows of all the files in a folder.
name: dedup-logs
inputs:
  # Rows are compared field by field, so the uneven spaces in the files make no difference.
  logins: {path: logs, separator: whitespace, columns: [day, user]}
steps:
  distinct:
    - from: logins
    - dedup
outputs:
  distinct: out/distinct
