format: 1
name: Resplendent Angel
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  At the beginning of each end step, if you gained 5 or more life this turn, create a 4/4 white Angel creature token with flying and vigilance.
  {3}{W}{W}{W}: Until end of turn, this creature gets +2/+2 and gains lifelink.
