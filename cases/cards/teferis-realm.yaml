format: 1
name: Teferi's Realm
mana_cost: "{1}{U}{U}"
colors: [blue]
supertypes: [World]
types: [Enchantment]
text: |-
  At the beginning of each player's upkeep, that player chooses artifact, creature, land, or non-Aura enchantment. All nontoken permanents of that type phase out.
