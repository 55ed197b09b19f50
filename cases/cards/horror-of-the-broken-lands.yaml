format: 1
name: Horror of the Broken Lands
mana_cost: "{4}{B}"
colors: [black]
types: [Creature]
subtypes: [Horror]
power: "4"
toughness: "4"
keywords: [Cycling]
text: |-
  Whenever you cycle or discard another card, this creature gets +2/+1 until end of turn.
  Cycling {B}
