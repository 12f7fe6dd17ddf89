package dev.deskhand.core.internal.session;

import dev.deskhand.Query;
import dev.deskhand.core.internal.search.Criteria;
import dev.deskhand.core.internal.search.Search;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The way from a tree to a locator's matches.
 *
 * @param query the last query, which says what the matches are
 */
record Selector(String description, Query query, Function<Tree, List<Item>> select) {
  static Selector of(Query query) {
    return new Selector(query.toString(), query, tree -> new Search(tree, query).showing());
  }

  Selector then(Query inner) {
    return new Selector(
        inner + " inside (" + description + ")",
        inner,
        tree ->
            new Search(tree, inner, Criteria.inside(tree, select.apply(tree), false)).showing());
  }

  Selector nth(int index) {
    return new Selector(
        description + ", number " + index,
        query,
        select.andThen(
            matches -> {
              int position = index < 0 ? matches.size() + index : index;
              return position >= 0 && position < matches.size()
                  ? List.of(matches.get(position))
                  : List.of();
            }));
  }

  Selector filter(Query required) {
    return new Selector(
        description + " with (" + required + ")",
        query,
        tree -> {
          Set<Item> holders = new HashSet<>();
          for (Item item : Criteria.whole(tree, required)) {
            if (item.isShowing() && holders.add(item)) {
              item.ancestors().takeWhile(holders::add).forEach(outer -> {});
            }
          }
          return select.apply(tree).stream().filter(holders::contains).toList();
        });
  }
}
