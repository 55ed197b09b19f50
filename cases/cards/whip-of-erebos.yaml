format: 1
name: Whip of Erebos
mana_cost: "{2}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Enchantment, Artifact]
text: |-
  Creatures you control have lifelink.
  {2}{B}{B}, {T}: Return target creature card from your graveyard to the battlefield. It gains haste. Exile it at the beginning of the next end step. If it would leave the battlefield, exile it instead of putting it anywhere else. Activate only as a sorcery.
