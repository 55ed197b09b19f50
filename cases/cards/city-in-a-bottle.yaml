format: 1
name: City in a Bottle
mana_cost: "{2}"
types: [Artifact]
text: |-
  Whenever one or more other nontoken permanents with a name originally printed in the Arabian Nights expansion are on the battlefield, their controllers sacrifice them.
  Players can't cast spells or play lands with a name originally printed in the Arabian Nights expansion.
