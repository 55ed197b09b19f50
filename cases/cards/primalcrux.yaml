format: 1
name: Primalcrux
mana_cost: "{G}{G}{G}{G}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "*"
toughness: "*"
keywords: [Chroma, Trample]
text: |-
  Trample
  Chroma — This creature's power and toughness are each equal to the number of green mana symbols in the mana costs of permanents you control.
