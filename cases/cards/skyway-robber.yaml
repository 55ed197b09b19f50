format: 1
name: Skyway Robber
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird, Rogue]
power: "3"
toughness: "3"
keywords: [Escape, Flying]
text: |-
  Flying
  Escape—{3}{U}, Exile five other cards from your graveyard.
  This creature escapes with "Whenever this creature deals combat damage to a player, you may cast an artifact, instant, or sorcery spell from among cards exiled with this creature without paying its mana cost."
