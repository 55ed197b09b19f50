format: 1
name: Sublime Exhalation
mana_cost: "{6}{W}"
colors: [white]
types: [Sorcery]
keywords: [Undaunted]
text: |-
  Undaunted
  Destroy all creatures.
