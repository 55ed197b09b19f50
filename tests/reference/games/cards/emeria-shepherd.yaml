format: 1
name: Emeria Shepherd
mana_cost: "{5}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "4"
toughness: "4"
keywords: [Flying, Landfall]
text: |-
  Flying
  Landfall — Whenever a land you control enters, you may return target nonland permanent card from your graveyard to your hand. If that land is a Plains, you may return that nonland permanent card to the battlefield instead.
