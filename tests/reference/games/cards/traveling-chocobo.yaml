format: 1
name: Traveling Chocobo
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Bird]
power: "3"
toughness: "2"
text: |-
  You may look at the top card of your library any time.
  You may play lands and cast Bird spells from the top of your library.
  If a land or Bird you control entering the battlefield causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
