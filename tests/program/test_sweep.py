"""A slice of the sweep in sweep.py."""

import json

from program import CHECKOUT, ProgramTest
from random_recipes import recipe_for
from sweep import GOOD, try_seed


def keys_in(value, under=None):
    """The keys of every map within a value, or only of the maps that stand `under` a key."""
    if isinstance(value, list):
        return set().union(*(keys_in(item, under) for item in value))
    if not isinstance(value, dict):
        return set()
    return set(value.get(under, ()) if under else value) | keys_in(list(value.values()), under)


class Sweep(ProgramTest):
    def test_a_recipe_builds_or_its_first_hint_does(self):
        for seed in range(24):
            with self.subTest(seed=seed):
                result = try_seed(seed)
                self.assertIn(result.outcome, GOOD, result.story)

    def test_the_recipes_use_every_key(self):
        schema = json.loads((CHECKOUT / "templates/recipe.schema.json").read_text(encoding="utf-8"))
        known = keys_in(schema, "properties") - {"colors", "wrap"}  # A wrap fits only the book that it was drawn for.
        self.assertIn("same-sheet", known)
        self.assertEqual(known - keys_in([recipe_for(seed) for seed in range(500)]), set())
