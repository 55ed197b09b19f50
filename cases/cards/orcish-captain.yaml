format: 1
name: Orcish Captain
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Orc, Warrior]
power: "1"
toughness: "1"
text: |-
  {1}: Flip a coin. If you win the flip, target Orc creature gets +2/+0 until end of turn. If you lose the flip, it gets -0/-2 until end of turn.
