format: 1
name: Amazing Spider-Girl
mana_cost: "{3}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spider, Human, Hero]
power: "5"
toughness: "4"
keywords: [Flying, Vigilance, Web-slinging]
text: |-
  Web-slinging {2}{W}
  Flying, vigilance
