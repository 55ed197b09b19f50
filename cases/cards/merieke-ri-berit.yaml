format: 1
name: Merieke Ri Berit
mana_cost: "{W}{U}{B}"
colors: [white, blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human]
power: "1"
toughness: "1"
text: |-
  Merieke Ri Berit doesn't untap during your untap step.
  {T}: Gain control of target creature for as long as you control Merieke Ri Berit. When Merieke Ri Berit leaves the battlefield or becomes untapped, destroy that creature. It can't be regenerated.
