format: 1
name: Teferi's Protection
mana_cost: "{2}{W}"
colors: [white]
types: [Instant]
text: |-
  Until your next turn, your life total can't change and you gain protection from everything. All permanents you control phase out.
  Exile Teferi's Protection.
