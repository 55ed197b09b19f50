format: 1
name: Widespread Brutality
mana_cost: "{1}{B}{R}{R}"
colors: [black, red]
types: [Sorcery]
keywords: [Amass]
text: |-
  Amass Zombies 2, then the Army you amassed deals damage equal to its power to each non-Army creature.
