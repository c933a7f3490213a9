import { takeDefences } from '../../../actions/damage/road';

export const FORMER_STEPS = [{ ...takeDefences, name: 'adventum.takeWards' }];
