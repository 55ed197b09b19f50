format: 1
name: Mutagen Connoisseur
mana_cost: "{1}{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Vedalken, Mutant]
power: "0"
toughness: "5"
keywords: [Flying, Transform, Vigilance]
text: |-
  Flying, vigilance
  This creature gets +1/+0 for each transformed permanent you control.
