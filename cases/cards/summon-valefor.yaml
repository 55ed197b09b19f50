format: 1
name: "Summon: Valefor"
mana_cost: "{4}{U}"
colors: [blue]
types: [Enchantment, Creature]
subtypes: [Saga, Drake]
power: "5"
toughness: "4"
keywords: [Flying]
text: |-
  I — Sonic Wings — Each opponent chooses a creature with the greatest mana value among creatures they control. Return those creatures to their owners' hands.
  II, III, IV — Tap up to one target creature and put a stun counter on it.
  Flying
layout: saga
