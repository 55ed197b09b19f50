format: 1
name: Artisan of Kozilek
mana_cost: "{9}"
types: [Creature]
subtypes: [Eldrazi]
power: "10"
toughness: "9"
keywords: [Annihilator]
text: |-
  When you cast this spell, you may return target creature card from your graveyard to the battlefield.
  Annihilator 2
