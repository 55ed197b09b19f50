format: 1
name: Unexpectedly Absent
mana_cost: "{X}{W}{W}"
colors: [white]
types: [Instant]
text: |-
  Put target nonland permanent into its owner's library just beneath the top X cards of that library.
