import { shapesJoin } from './shapes';
import { areasJoin } from './areas';
import { wardsJoin } from './wards';
import { blastsJoin } from './blasts';
import { mindsJoin } from './minds';

export const JOINS = [shapesJoin, areasJoin, wardsJoin, blastsJoin, mindsJoin];
