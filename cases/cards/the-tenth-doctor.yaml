format: 1
name: The Tenth Doctor
mana_cost: "{3}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Time Lord, Doctor]
power: "3"
toughness: "5"
keywords: ["Allons-y!", Time Travel, Timey-Wimey]
text: |-
  Allons-y! — Whenever you attack, exile cards from the top of your library until you exile a nonland card. Put three time counters on it. If it doesn't have suspend, it gains suspend.
  Timey-Wimey — {7}: Time travel three times. Activate only as a sorcery.
