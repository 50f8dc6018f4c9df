family: engine
level: note
fix: safe

summary: An ignore comment hides nothing.
why: |
  A comment that has outlived its finding misleads readers, and will hide the next real one. A misspelt
  rule name never hid anything.
reports: |
  An ignore comment for a selected rule that has no finding where the comment reaches. It is a warning when
  the comment names an unknown rule, or none.
silent: |
  Rules that are not selected, and modules that could not be checked in full.
remedy: |
  Remove the comment, or the rule from its list. The fix does that.
bad: |
  # provlint: ignore[prefer-terraform-data] migrating next release # expect
  resource "terraform_data" "barrier" {}
good: |
  resource "terraform_data" "barrier" {}
