format: 1
name: Evershrike
mana_cost: "{3}{W/B}{W/B}"
colors: [white, black]
types: [Creature]
subtypes: [Elemental, Spirit]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  This creature gets +2/+2 for each Aura attached to it.
  {X}{W/B}{W/B}: Return this card from your graveyard to the battlefield. You may put an Aura card with mana value X or less from your hand onto the battlefield attached to it. If you don't, exile this creature.
