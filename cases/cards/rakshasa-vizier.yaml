format: 1
name: Rakshasa Vizier
mana_cost: "{2}{B}{G}{U}"
colors: [blue, black, green]
types: [Creature]
subtypes: [Demon]
power: "4"
toughness: "4"
text: |-
  Whenever one or more cards are put into exile from your graveyard, put that many +1/+1 counters on this creature.
