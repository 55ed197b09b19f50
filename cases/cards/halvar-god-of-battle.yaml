format: 1
name: "Halvar, God of Battle"
mana_cost: "{2}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [God]
power: "4"
toughness: "4"
keywords: [Equip]
text: |-
  Creatures you control that are enchanted or equipped have double strike.
  At the beginning of each combat, you may attach target Aura or Equipment attached to a creature you control to target creature you control.
layout: modal_dfc
back:
  name: Sword of the Realms
  mana_cost: "{1}{W}"
  colors: [white]
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip]
  text: |-
    Equipped creature gets +2/+0 and has vigilance.
    Whenever equipped creature dies, return it to its owner's hand.
    Equip {1}{W}
