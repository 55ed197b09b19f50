format: 1
name: Pyromancer's Goggles
mana_cost: "{5}"
supertypes: [Legendary]
types: [Artifact]
text: |-
  {T}: Add {R}. When that mana is spent to cast a red instant or sorcery spell, copy that spell and you may choose new targets for the copy.
