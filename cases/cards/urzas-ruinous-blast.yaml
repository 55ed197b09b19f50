format: 1
name: Urza's Ruinous Blast
mana_cost: "{4}{W}"
colors: [white]
supertypes: [Legendary]
types: [Sorcery]
text: |-
  Exile all nonland permanents that aren't legendary.
