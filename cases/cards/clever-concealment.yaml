format: 1
name: Clever Concealment
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Instant]
keywords: [Convoke]
text: |-
  Convoke
  Any number of target nonland permanents you control phase out.
