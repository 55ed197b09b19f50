format: 1
name: "Toralf, God of Fury"
mana_cost: "{2}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [God]
power: "5"
toughness: "4"
keywords: [Trample]
text: |-
  Trample
  Whenever a creature or planeswalker an opponent controls is dealt excess noncombat damage, Toralf deals damage equal to the excess to any target other than that permanent.
layout: modal_dfc
back:
  name: Toralf's Hammer
  mana_cost: "{1}{R}"
  colors: [red]
  supertypes: [Legendary]
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip]
  text: |-
    Equipped creature has "{1}{R}, {T}, Unattach Toralf's Hammer: It deals 3 damage to any target. Return Toralf's Hammer to its owner's hand."
    Equipped creature gets +3/+0 as long as it's legendary.
    Equip {1}{R}
