format: 1
name: "Ghyrson Starn, Kelermorph"
mana_cost: "{1}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Tyranid, Human]
power: "3"
toughness: "2"
keywords: [Three Autostubs, Ward]
text: |-
  Ward {2}
  Three Autostubs — Whenever another source you control deals exactly 1 damage to a permanent or player, Ghyrson Starn deals 2 damage to that permanent or player.
