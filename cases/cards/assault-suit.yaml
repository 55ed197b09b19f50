format: 1
name: Assault Suit
mana_cost: "{4}"
types: [Artifact]
subtypes: [Equipment]
keywords: [Equip]
text: |-
  Equipped creature gets +2/+2, has haste, can't attack you or planeswalkers you control, and can't be sacrificed.
  At the beginning of each opponent's upkeep, you may have that player gain control of equipped creature until end of turn. If you do, untap it.
  Equip {3}
