package dev.deskhand.e2e.contract;

import dev.deskhand.Query;
import dev.deskhand.Role;

/** The fixture's controls, by the role and name that every back end must give them. */
public final class Controls {
  public static final String TITLE = "Deskhand Fixture";
  public static final String FIRST_PASSWORD = "hunter2-s3cret";

  public static final Query SAVE = Query.button("Save");
  public static final Query DELETE = Query.button("Delete");
  public static final Query LOCKED = Query.button("Locked");
  public static final Query NOTHING = Query.button("Nothing");
  public static final Query CRASH = Query.button("Crash");
  public static final Query NAME = Query.role(Role.EDIT).named("Name");
  public static final Query CITY = Query.role(Role.EDIT).named("City");
  public static final Query NOTES = Query.role(Role.EDIT).named("Notes");
  public static final Query PASSWORD = Query.role(Role.EDIT).named("Password");
  public static final Query CODE = Query.role(Role.EDIT).named("Code");
  public static final Query SUBSCRIBE = Query.role(Role.CHECK_BOX).named("Subscribe");
  public static final Query RUN_CLOCK = Query.role(Role.CHECK_BOX).named("Run clock");
  public static final Query STUBBORN = Query.role(Role.CHECK_BOX).named("Stubborn");
  public static final Query SMALL = Query.role(Role.RADIO_BUTTON).named("Small");
  public static final Query LARGE = Query.role(Role.RADIO_BUTTON).named("Large");
  public static final Query COLOUR = Query.role(Role.COMBO_BOX).named("Colour");
  public static final Query FRUIT = Query.role(Role.LIST_BOX).named("Fruit");
  public static final Query ROWS = Query.role(Role.LIST_BOX).named("Rows");
  public static final Query VOLUME = Query.role(Role.SLIDER).named("Volume");
  public static final Query GENERAL = Query.role(Role.TAB_ITEM).named("General");
  public static final Query ADVANCED = Query.role(Role.TAB_ITEM).named("Advanced");
  public static final Query DETAILS = Query.text("Details");
  public static final Query PAD = Query.text("Mouse pad");

  private Controls() {}
}
