format: 1
name: "Giada, Font of Hope"
mana_cost: "{1}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Angel]
power: "2"
toughness: "2"
keywords: [Flying, Vigilance]
text: |-
  Flying, vigilance
  Each other Angel you control enters with an additional +1/+1 counter on it for each Angel you already control.
  {T}: Add {W}. Spend this mana only to cast an Angel spell.
